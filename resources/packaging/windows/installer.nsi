; Installs for the current user, so that it needs no administrator. build.sh defines VERSION, FOLDER, ICON and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "Separatrix"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Separatrix"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Separatrix"
!define CLASSES "Software\Classes"

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\separatrix.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

!macro AddType type title
  WriteRegStr HKCU "${CLASSES}\${type}" "" "${title}"
  WriteRegStr HKCU "${CLASSES}\${type}\DefaultIcon" "" "$INSTDIR\separatrix.exe,0"
  WriteRegStr HKCU "${CLASSES}\${type}\shell\open\command" "" '"$INSTDIR\separatrix.exe" "%1"'
!macroend

; Tables get Separatrix under "Open with", and keep their usual program.
!macro ForEachTable action value
  ${action} HKCU "${CLASSES}\.csv\OpenWithProgids" Separatrix.Table ${value}
  ${action} HKCU "${CLASSES}\.tsv\OpenWithProgids" Separatrix.Table ${value}
  ${action} HKCU "${CLASSES}\.xlsx\OpenWithProgids" Separatrix.Table ${value}
  ${action} HKCU "${CLASSES}\.arff\OpenWithProgids" Separatrix.Table ${value}
!macroend

!macro TellTheShell
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  SetOutPath "$DOCUMENTS"  ; the folder in which the shortcut starts
  CreateShortcut "$SMPROGRAMS\Separatrix.lnk" "$INSTDIR\separatrix.exe"

  !insertmacro AddType Separatrix.Project "Separatrix project"
  !insertmacro AddType Separatrix.Lesson "Separatrix lesson"
  !insertmacro AddType Separatrix.Table "Table"
  WriteRegStr HKCU "${CLASSES}\.separatrix" "" Separatrix.Project
  WriteRegStr HKCU "${CLASSES}\.lesson" "" Separatrix.Lesson
  !insertmacro ForEachTable WriteRegStr '""'
  !insertmacro TellTheShell

  WriteRegStr HKCU "${ENTRY}" DisplayName Separatrix
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\separatrix.exe"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
SectionEnd

Section Uninstall
  !include "${FOLDER}.nsh"  ; deletes just the files that were installed, so that a user's own stay
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Separatrix.lnk"
  DeleteRegKey HKCU "${CLASSES}\Separatrix.Project"
  DeleteRegKey HKCU "${CLASSES}\Separatrix.Lesson"
  DeleteRegKey HKCU "${CLASSES}\Separatrix.Table"
  DeleteRegKey HKCU "${CLASSES}\.separatrix"
  DeleteRegKey HKCU "${CLASSES}\.lesson"
  !insertmacro ForEachTable DeleteRegValue ""
  DeleteRegKey HKCU "${ENTRY}"
  !insertmacro TellTheShell
SectionEnd
