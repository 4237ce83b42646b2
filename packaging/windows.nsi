; The installer, for one user. windows.py defines PROGRAM, VERSION and INSTALLER.
; It owns the folders python and bin and nothing else, so no game is ever touched.
Unicode true
; Debian's NSIS can make a 64-bit installer, which is the kind that a plain Wine runs.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "cardgen"
BrandingText "cardgen ${VERSION}"
OutFile "${INSTALLER}"

!include LogicLib.nsh
!include MUI2.nsh
!include WinMessages.nsh
!include WinVer.nsh
!include x64.nsh

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\cardgen"
!define SHORTCUT "$SMPROGRAMS\cardgen studio.lnk"
!define PYTHON "$INSTDIR\python\python.exe"
!define WINDOWLESS "$INSTDIR\python\pythonw.exe"
!define STUDIO "-m cardgen._windowless"

!define MUI_ICON "${PROGRAM}/bin/cardgen.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEPAGE_TITLE "Install cardgen"
!define MUI_WELCOMEPAGE_TEXT "This installs cardgen ${VERSION} for you alone, and needs no administrator.$\n$\nIf you have an earlier version, it is replaced. Your games and settings stay as they are."
!define MUI_FINISHPAGE_TITLE "cardgen is ready"
!define MUI_FINISHPAGE_TEXT "You will find cardgen studio in the Start menu. It opens in your browser, and needs no internet."
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_TEXT "Open the studio now"
!define MUI_FINISHPAGE_RUN_FUNCTION OpenStudio
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes cardgen. Your games and settings stay as they are."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows will not let a running program be written to, which shows whether it is running.
!macro StopProgram
  ${If} ${FileExists} "${PYTHON}"
    nsExec::Exec '"${PYTHON}" -m cardgen studio --quit'
    Pop $0
    StrCpy $1 0
    ${Do}
      ClearErrors
      FileOpen $0 "$INSTDIR\python\python3.dll" a
      ${IfNot} ${Errors}
        FileClose $0
        ${Break}
      ${EndIf}
      Sleep 500
      IntOp $1 $1 + 1
      ${If} $1 >= 20
        StrCpy $1 0
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "cardgen is still at work, perhaps in a terminal. Stop it, and then choose Retry." /SD IDCANCEL IDRETRY`
          Abort "Nothing was changed."
        ${EndIf}
      ${EndIf}
    ${Loop}
  ${EndIf}
!macroend

!macro RemoveProgram
  RMDir /r "$INSTDIR\python"
  RMDir /r "$INSTDIR\bin"
!macroend

!macro OnPath action
  nsExec::Exec '"${PYTHON}" "$INSTDIR\python\on_path.py" ${action} "$INSTDIR\bin"'
  Pop $0
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
!macroend

Function .onInit
  ; Always here, whatever /D says, because an upgrade empties two folders inside it.
  StrCpy $INSTDIR "$LOCALAPPDATA\Programs\cardgen"
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastWin10}
    MessageBox MB_OK|MB_ICONSTOP "cardgen needs a 64-bit Windows 10 or 11." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Function un.onInit
  StrCpy $INSTDIR "$LOCALAPPDATA\Programs\cardgen"
FunctionEnd

Function OpenStudio
  ExecShell open "${SHORTCUT}"
FunctionEnd

Section
  !insertmacro StopProgram
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${PROGRAM}/*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  !insertmacro OnPath add

  SetOutPath "$PROFILE" ; The shortcut's working folder.
  CreateShortcut "${SHORTCUT}" "${WINDOWLESS}" "${STUDIO}" "$INSTDIR\bin\cardgen.ico" 0 "" "" "Design, check and print card games"

  WriteRegStr HKCU "${LISTING}" DisplayName "cardgen"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\bin\cardgen.ico"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro StopProgram
  !insertmacro OnPath remove
  !insertmacro RemoveProgram
  Delete "${SHORTCUT}"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$LOCALAPPDATA\cardgen\Cache\*.entry"
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
