import type { Advice } from './advice';
import type { Hundredths } from './money';
import type { TableReply, TableView } from './round';
import type { KioskMode, KioskSettings, Settings } from './settings';

export const SCREENS = ['table', 'history', 'statistics', 'practice', 'settings'] as const;
export type Screen = (typeof SCREENS)[number];

export type MenuCommand = Screen | 'picker' | 'rules' | 'keys' | 'import' | 'export' | 'backup' | 'restore';

export interface BackupRecord {
  name: string;
  reason: 'daily' | 'before-migration' | 'before-restore';
  at: number;
  bytes: number;
}

/** A damaged database was set aside, and the player has not yet chosen how to go on. */
export interface Recovery {
  setAsideIn: string;
  backup: BackupRecord | null;
}

export interface KioskStatus {
  mode: KioskMode;
  settings: KioskSettings;
  hasPin: boolean;
  unlocked: boolean;
  guest: TableView | null;
  /** What the seated guest started with, whatever the setting has since become. */
  guestCredits: Hundredths;
  demonstration: TableView;
}

export interface KioskSetup {
  settings: KioskSettings;
  hasPin: boolean;
  screens: { id: number; label: string }[];
}

/** One move of the demonstration, with the advice it followed unless it was a deal. */
export interface DemonstrationStep extends TableReply {
  advice: Advice | null;
}

export type StartUp = { locale: string; settings: Settings } & (
  | { kiosk: KioskStatus }
  | {
      kiosk: null;
      table: TableView;
      recovery: Recovery | null;
      news: string | null;
      version: string;
      dataFolder: string;
    }
);
