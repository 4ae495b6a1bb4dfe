// eslint-disable-next-line @typescript-eslint/no-require-imports -- a sandboxed preload cannot use import.
const { contextBridge, ipcRenderer } = require('electron');

contextBridge.exposeInMainWorld('insert', () => ipcRenderer.invoke('insert'));
