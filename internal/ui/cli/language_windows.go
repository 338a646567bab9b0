package cli

import "golang.org/x/sys/windows"

// systemLanguages lists the languages of the user's menus, best first.
func systemLanguages() []string {
	names, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // with none, it is English
	return names
}
