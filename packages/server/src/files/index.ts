export { fileRoutes, sendFile } from './file-routes.ts';
export {
  changePicture,
  deleteFiles,
  eraseFiles,
  filePath,
  moveSensorFiles,
  OWNER_COLUMNS,
  readPicturePath,
  renameFile,
  storeFile,
  type FileOwner,
  type OwnerColumn,
} from './stored-files.ts';
