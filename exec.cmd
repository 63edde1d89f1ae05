@rem `npm start` says `exec`, so that no shell stands between npm and its signals to Gatehouse. Windows has no such command.
@%*
