// This runs before the first paint, so that a dark control room never gets a white flash.
try {
  if (localStorage.getItem('currentTheme') === 'dark') document.documentElement.dataset.theme = 'dark';
} catch {
  // Where storage is forbidden the default theme stands.
}
