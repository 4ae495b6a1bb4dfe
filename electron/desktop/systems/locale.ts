/** One valid tag, from what a system reports: "de_DE@euro", "C.UTF-8", or macOS's "en-US@rg=gbzzzz". */
export function localeTag(reported: string): string {
  const tag = reported.split(/[.@]/)[0].replaceAll('_', '-');
  try {
    return Intl.NumberFormat.supportedLocalesOf(tag)[0] ?? 'en';
  } catch {
    return 'en';
  }
}
