// Requests to end the program on Windows: Ctrl-C, a closed console, or a word from its parent.
#pragma once

#include "base/os/windows_api.h"

void windows_interrupts_prepare(void);

// While this is on, a request comes as SDL_QUIT.
void windows_interrupts_send_to_window(bool on);

// Setting this event interrupts the Pendula of that process id, which need share no console with
// us. The caller closes it.
HANDLE windows_interrupts_event(DWORD process_id);
