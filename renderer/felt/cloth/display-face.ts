import url from '@fontsource/cinzel/files/cinzel-latin-700-normal.woff2?url';

// Asked for as the page starts, so that the print is laid out once, not first in a stand-in.
if ('FontFace' in globalThis) {
  const face = new FontFace('Cinzel', `url("${url}")`, { weight: '700' });
  document.fonts.add(face);
  void face.load();
}
