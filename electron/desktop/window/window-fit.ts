import { app, type BrowserWindow, type Rectangle, screen } from 'electron';
import type { WindowPlace } from '../../store/state/preferences';
import { zoomItems } from './menu';
import { boundsIn, LEAST_PAGE, leastWindow, roomIn, withoutRounding } from '../systems/geometry';
import { zoomOrder } from '../systems/keys';
import { placer, windowSystem } from '../systems/kiosk';
import { zoomAfter, zoomLimit, type ZoomOrder, zoomWithin } from '../systems/zoom';

const SETTLE_MS = 500;
const NO_LIMIT = { width: 1, height: 1 };

export const WINDOW_SYSTEM = windowSystem(
  process.platform,
  process.env,
  app.commandLine.getSwitchValue('ozone-platform'),
);

const areaAround = (bounds: Rectangle | null): Rectangle =>
  (bounds ? screen.getDisplayMatching(bounds) : screen.getPrimaryDisplay()).workArea;

export const boundsOnScreen = (bounds: Rectangle | null): Rectangle =>
  boundsIn(process.platform, areaAround(bounds), bounds);

/** Keeps the window inside its screen and the page large enough to use, and remembers how the owner left them. */
export class WindowFit {
  isKiosk = false;
  /** As the owner had it. It is held until the kiosk has quite gone, since one may follow another. */
  private wasFullScreen: boolean | undefined;
  private readonly moveTo: ReturnType<typeof placer>;
  private readonly place: WindowPlace & { bounds: Rectangle };
  private least = NO_LIMIT;
  private leastContent = LEAST_PAGE;
  private zoomShown = 1;
  private settling: NodeJS.Timeout | undefined;

  constructor(
    private readonly window: BrowserWindow,
    place: WindowPlace,
    private readonly savePlace: (place: WindowPlace) => void,
  ) {
    this.moveTo = placer(WINDOW_SYSTEM, window);
    this.place = { ...place, bounds: boundsOnScreen(place.bounds) };
    const cramped = this.place.bounds.height === roomIn(process.platform, areaAround(place.bounds)).height;
    this.place.maximized ||= cramped && !place.bounds;
    this.limitSize();
    if (this.place.maximized) window.maximize();

    // Unlike the window's resize, this also comes when the frame changes.
    window.contentView.on('bounds-changed', () => {
      this.limitSize();
      this.showZoom();
    });
    window.on('resize', this.saveSoon).on('move', this.saveSoon).on('close', this.save);
    screen.on('display-metrics-changed', this.refit).on('display-removed', this.refit);
    zoomItems.on('click', this.zoom);
    window.webContents
      // Chromium has a memory of its own for zoom, which ours overrules.
      .on('did-navigate', () => this.showZoom(window.webContents.getZoomFactor()))
      .on('zoom-changed', (_, direction) => this.zoom(direction))
      .on('before-input-event', (event, input) => {
        const order = input.type === 'keyDown' && zoomOrder(process.platform, input);
        if (!order) return;
        event.preventDefault();
        this.zoom(order);
      });
  }

  enterKiosk(bounds: Rectangle): void {
    this.wasFullScreen ??= this.window.isFullScreen();
    this.isKiosk = true;
    // The kiosk's screen may be narrower than the least size, as in portrait.
    this.least = NO_LIMIT;
    this.window.setMinimumSize(NO_LIMIT.width, NO_LIMIT.height);
    void this.moveTo({ kiosk: true, bounds });
  }

  async leaveKiosk(): Promise<void> {
    this.isKiosk = false;
    const fullScreen = this.wasFullScreen;
    await this.moveTo({ kiosk: false, bounds: boundsOnScreen(this.place.bounds), fullScreen });
    if (this.isKiosk) return;
    this.wasFullScreen = undefined;
    if (fullScreen) return;
    this.limitSize();
    if (this.place.maximized) this.window.maximize();
  }

  private limitSize(): void {
    if (this.isKiosk || this.window.isFullScreen() || this.window.isMinimized()) return;
    const [outer, inner] = [this.window.getBounds(), this.window.getContentBounds()];
    const trim = { width: outer.width - inner.width, height: outer.height - inner.height };
    const { width, height } = leastWindow(roomIn(process.platform, areaAround(outer)), trim);
    this.leastContent = { width: width - trim.width, height: height - trim.height };
    if (width === this.least.width && height === this.least.height) return;
    this.least = { width, height };
    this.window.setMinimumSize(width, height);
  }

  /** A screen was unplugged, or its scale has changed. */
  private readonly refit = (): void => {
    if (this.isKiosk || this.window.isDestroyed()) return;
    this.limitSize();
    const now = this.window.getBounds();
    const fitted = boundsOnScreen(now);
    const tooLarge = fitted.width < now.width || fitted.height < now.height;
    if (tooLarge && this.window.isNormal()) this.window.setBounds(fitted);
  };

  private get zoomLimit(): number {
    return zoomLimit(this.window.getContentBounds(), this.leastContent);
  }

  private readonly zoom = (order: ZoomOrder): void => {
    if (this.isKiosk) return;
    this.place.zoom = zoomAfter(order, this.place.zoom, this.zoomLimit);
    this.showZoom();
    this.saveSoon();
  };

  private showZoom(before = this.zoomShown): void {
    // Windows gives a minimised window no size.
    if (this.window.isMinimized()) return;
    this.zoomShown = this.isKiosk ? 1 : zoomWithin(this.place.zoom, this.zoomLimit);
    if (this.zoomShown !== before) this.window.webContents.setZoomFactor(this.zoomShown);
  }

  private readonly saveSoon = (): void => {
    clearTimeout(this.settling);
    this.settling = setTimeout(this.save, SETTLE_MS);
  };

  private readonly save = (): void => {
    const { window, place } = this;
    clearTimeout(this.settling);
    if (this.isKiosk || window.isDestroyed()) return;
    if (!window.isFullScreen() && !window.isMinimized()) {
      place.bounds = withoutRounding(place.bounds, window.getNormalBounds());
      place.maximized = window.isMaximized();
    }
    this.savePlace({ ...place });
  };
}
