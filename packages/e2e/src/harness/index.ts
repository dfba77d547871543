export { launchChromium } from './chromium.ts';
export { ROOT, runThrum } from './command.ts';
export { connectGateway } from './gateway.ts';
export { EMBEDDED, PLANT, SET_UPS } from './set-ups.ts';
export { signIn } from './sign-in.ts';
export { ADMIN, prepareThrum, startThrum } from './thrum.ts';
