"""What every screen stands on: its context, the stack of open screens, the frame loop and dialogs."""
