"""The menus and the help, which the full screen and --plain share."""
