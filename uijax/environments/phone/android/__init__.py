"""Android devices and emulators, through adb."""
