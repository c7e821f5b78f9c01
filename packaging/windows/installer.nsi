; The installer, for one user and so without an administrator. `build` runs this in the folder of
; the programs, and defines VERSION and PAGE.
Target amd64-unicode
SetCompressor /SOLID lzma
SetCompressorDictSize 16 ; MB: reaches from one program to the other, which is nearly the same
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh

!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Pendula"

Name "Pendula"
OutFile "pendula-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Pendula"
InstallDirRegKey HKCU "${APP_KEY}" "InstallLocation"
BrandingText "Pendula ${VERSION}"
AllowSkipFiles off

VIProductVersion "${VERSION}.0"
VIAddVersionKey "FileDescription" "Pendula Setup"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "ProductName" "Pendula"
VIAddVersionKey "ProductVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "The Pendula authors. MIT licence."

!define MUI_ICON "pendula.ico"
!define MUI_UNICON "pendula.ico"

!define MUI_DIRECTORYPAGE_TEXT_TOP "Pendula, a double-pendulum laboratory, will be installed for \
you alone, which needs no administrator.$\n$\nIt is free software under the MIT licence. The \
notices of all its parts are installed with it, as notices.txt."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "Pendula is installed"
!define MUI_FINISHPAGE_TEXT "You will find it in the Start menu. In its window, F1 shows the keys, \
and Ctrl+O the scenes and lessons."
!define MUI_FINISHPAGE_RUN "$INSTDIR\pendula-window.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Open Pendula now"
!insertmacro MUI_PAGE_FINISH

!define MUI_UNCONFIRMPAGE_TEXT_TOP "Pendula will be removed. Your scenes and exports in \
Documents\Pendula stay, and so do your settings."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"

; A running program can be neither replaced nor removed, so this asks before anything is changed.
!macro AWAIT_CLOSED program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Pendula is running, or its \
            folder cannot be changed. Close Pendula, and try again." /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

Section
    !insertmacro AWAIT_CLOSED "pendula.exe"
    !insertmacro AWAIT_CLOSED "pendula-window.exe"
    SetOutPath "$INSTDIR"
    File "pendula.exe" "pendula-window.exe" "notices.txt" "${PAGE}"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Pendula.lnk" "$INSTDIR\pendula-window.exe" "" "" 0 SW_SHOWNORMAL "" \
        "A double-pendulum laboratory"

    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${APP_KEY}" "EstimatedSize" $0
    WriteRegStr HKCU "${APP_KEY}" "DisplayName" "Pendula"
    WriteRegStr HKCU "${APP_KEY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${APP_KEY}" "DisplayIcon" "$INSTDIR\pendula-window.exe"
    WriteRegStr HKCU "${APP_KEY}" "Publisher" "The Pendula authors"
    WriteRegStr HKCU "${APP_KEY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${APP_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${APP_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${APP_KEY}" "NoModify" 1
    WriteRegDWORD HKCU "${APP_KEY}" "NoRepair" 1
SectionEnd

; Removes by name, so that whatever else is in the folder stays.
Section "Uninstall"
    !insertmacro AWAIT_CLOSED "pendula.exe"
    !insertmacro AWAIT_CLOSED "pendula-window.exe"
    Delete "$SMPROGRAMS\Pendula.lnk"
    Delete "$INSTDIR\pendula.exe"
    Delete "$INSTDIR\pendula-window.exe"
    Delete "$INSTDIR\pendula.html"
    Delete "$INSTDIR\notices.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${APP_KEY}"
SectionEnd
