; The Windows installer. windows.py defines VERSION, FOLDER, INSTALLER, COMPRESSOR and KILOBYTES.

Unicode true
!if /FileExists "${NSISDIR}/Stubs/zlib-amd64-unicode"
  Target amd64-unicode ; Debian's NSIS has it, and a 64-bit Wine can run no other
!endif
SetCompressor ${COMPRESSOR}

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define NAME "Card Table Referee"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\CardTableReferee"
!define SHORTCUT "$SMPROGRAMS\${NAME}.lnk"
!define MARK ".referee-bundle"
!define REFEREE '"$INSTDIR\python\python.exe" -m referee'
!define ALWAYS_LOADED "$INSTDIR\python\python311.dll"
!define TRIES 60 ; at half a second each
!define STILL_RUNNING "The referee is still running. Stop it, or restart the computer, and try again."

Name "${NAME}"
OutFile "${INSTALLER}"
RequestExecutionLevel user
ManifestDPIAware true
BrandingText "${NAME} ${VERSION}"
AllowSkipFiles off
; The club's data is in $LOCALAPPDATA\referee, which nothing here touches.
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${KEY}" InstallLocation

!define MUI_ICON "${FOLDER}/python/Referee.ico"
!define MUI_UNICON "${FOLDER}/python/Referee.ico"
!define MUI_WELCOMEPAGE_TEXT "This installs the referee for you alone, and adds it to the Start menu.\
  $\n$\nIf an earlier one is installed, it is stopped, and the club's matches are backed up and kept."
!define MUI_FINISHPAGE_TEXT "The referee is in the Start menu. It opens in your browser.\
  $\n$\nIf Windows asks whether Python may use the network, allow it. The club's phones need that."
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_TEXT "Start the referee now"
!define MUI_FINISHPAGE_RUN_FUNCTION Launch
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This stops the referee and removes it. The club's matches are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro GiveUp words
  MessageBox MB_OK|MB_ICONSTOP "${words}" /SD IDOK
  SetErrorLevel 2
  Abort
!macroend

; The program is moved whole or not at all, so it is never left half removed.
; The referee's processes may take a moment to end after it has stopped.
!macro SetProgramAside
  RMDir /r "$INSTDIR\python.old"
  ${For} $1 1 ${TRIES}
    ClearErrors
    ${If} ${FileExists} "${ALWAYS_LOADED}"
      FileOpen $2 "${ALWAYS_LOADED}" a ; which fails while any process has it loaded
    ${EndIf}
    ${IfNot} ${Errors}
      FileClose $2
      Rename "$INSTDIR\python" "$INSTDIR\python.old"
    ${EndIf}
    ${IfNot} ${FileExists} "$INSTDIR\python\*.*"
      ${Break}
    ${EndIf}
    Sleep 500
  ${Next}
!macroend

Function .onInit
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastWin10}
    !insertmacro GiveUp "The referee needs a 64-bit Windows 10 or later."
  ${EndIf}
FunctionEnd

Function RefuseFolderInUse
  ${If} ${FileExists} "$INSTDIR\${MARK}"
    Return
  ${EndIf}
  ; Only these are ever replaced or removed.
  ${If} ${FileExists} "$INSTDIR\python"
  ${OrIf} ${FileExists} "$INSTDIR\python.new"
  ${OrIf} ${FileExists} "$INSTDIR\python.old"
  ${OrIf} ${FileExists} "$INSTDIR\licences"
  ${OrIf} ${FileExists} "$INSTDIR\Read me.txt"
  ${OrIf} ${FileExists} "$INSTDIR\Referee.cmd"
  ${OrIf} ${FileExists} "$INSTDIR\Uninstall.exe"
    !insertmacro GiveUp "$INSTDIR holds another program's files, so nothing was installed."
  ${EndIf}
FunctionEnd

Function StopAndBackUp
  ${IfNot} ${FileExists} "$INSTDIR\python\python.exe"
    Return
  ${EndIf}
  DetailPrint "Stopping the referee, and backing up the club's matches"
  nsExec::ExecToLog '${REFEREE} stop --before-upgrade'
  Pop $0
  ${If} $0 != 0
    SetDetailsView show
    ${IfNot} ${Cmd} `MessageBox MB_YESNO|MB_ICONEXCLAMATION|MB_DEFBUTTON2 \
        "The referee could not be stopped, or the club's matches could not be backed up.\
        $\n$\nInstall the new one without a backup?" /SD IDNO IDYES`
      SetErrorLevel 2
      Abort "Nothing was changed."
    ${EndIf}
  ${EndIf}
FunctionEnd

; The earlier program stays until the new one is all on the disk.
Function ReplaceProgram
  RMDir /r "$INSTDIR\python.new"
  SetOutPath "$INSTDIR\python.new"
  File /r "${FOLDER}/python/*"
  SetOutPath "$INSTDIR"
  !insertmacro SetProgramAside
  ${If} ${FileExists} "$INSTDIR\python\*.*"
    RMDir /r "$INSTDIR\python.new"
    !insertmacro GiveUp "${STILL_RUNNING}"
  ${EndIf}
  ${For} $1 1 ${TRIES} ; a virus scanner may still be reading the new files
    Rename "$INSTDIR\python.new" "$INSTDIR\python"
    ${If} ${FileExists} "$INSTDIR\python\*.*"
      ${Break}
    ${EndIf}
    Sleep 500
  ${Next}
  ${IfNot} ${FileExists} "$INSTDIR\python\*.*"
    Rename "$INSTDIR\python.old" "$INSTDIR\python"
    !insertmacro GiveUp "Another program is using the new files. Try again in a minute."
  ${EndIf}
  RMDir /r "$INSTDIR\python.old"
  RMDir /r "$INSTDIR\licences"
  SetOutPath "$INSTDIR\licences"
  File /r "${FOLDER}/licences/*"
  SetOutPath "$INSTDIR"
  File "${FOLDER}/Referee.cmd" "${FOLDER}/Read me.txt"
FunctionEnd

Function Register
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "${SHORTCUT}" "$INSTDIR\python\pythonw.exe" "-m referee launch" \
    "$INSTDIR\python\Referee.ico"
  WriteRegStr HKCU "${KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\python\Referee.ico"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
FunctionEnd

Function Launch
  ExecShell open "${SHORTCUT}"
FunctionEnd

Section Install
  Call RefuseFolderInUse
  Call StopAndBackUp
  SetOutPath "$INSTDIR"
  File "${FOLDER}/${MARK}"
  Call ReplaceProgram
  Call Register
SectionEnd

Section Uninstall
  ${IfNot} ${FileExists} "$INSTDIR\${MARK}"
    !insertmacro GiveUp "The referee is not installed in $INSTDIR, so nothing was removed."
  ${EndIf}
  nsExec::ExecToLog '${REFEREE} stop'
  Pop $0 ; a broken program can still be removed, and one that still runs is found out below
  !insertmacro SetProgramAside
  ${If} ${FileExists} "$INSTDIR\python\*.*"
    !insertmacro GiveUp "${STILL_RUNNING}"
  ${EndIf}
  RMDir /r "$INSTDIR\python.old"
  RMDir /r "$INSTDIR\python.new"
  RMDir /r "$INSTDIR\licences"
  Delete "$INSTDIR\Referee.cmd"
  Delete "$INSTDIR\Read me.txt"
  Delete "$INSTDIR\Uninstall.exe"
  Delete "$INSTDIR\${MARK}"
  RMDir "$INSTDIR" ; only if it is now empty
  Delete "${SHORTCUT}"
  DeleteRegKey HKCU "${KEY}"
SectionEnd
