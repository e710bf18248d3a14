// Runs in each page's head, so that the theme never flashes and home never shifts.
const root = document.documentElement;
root.dataset.untranslated = '';
try {
  const { theme, resumeCards } = JSON.parse(localStorage['shoot.preferences']);
  const light = theme === 'system' && matchMedia('(prefers-color-scheme: light)').matches;
  root.dataset.theme = light ? 'light' : theme;
  root.style.setProperty('--resume-cards', resumeCards);
} catch {
  // A first visit has no preferences.
}

// The browser may make its offer before the app has started.
addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  Object.assign(window, { installOffer: event });
});
