export { launchChromium } from './chromium.ts';
export { ROOT, runThrum } from './command.ts';
export { connectGateway, type Gateway } from './gateway.ts';
export { EMBEDDED, PLANT, SET_UPS, type SetUp } from './set-ups.ts';
export { signIn, type Api } from './sign-in.ts';
export { ADMIN, prepareThrum, startThrum, type Settings, type Thrum } from './thrum.ts';
