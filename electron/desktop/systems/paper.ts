/** Where US Letter is the usual paper. */
const LETTER_REGIONS = /[-_](BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE)\b/;

export const paperFor = (locale: string): 'A4' | 'Letter' => (LETTER_REGIONS.test(locale) ? 'Letter' : 'A4');
