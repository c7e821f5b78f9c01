// The standard streams on Windows, and the console behind them.
#pragma once

// Makes the streams carry the same bytes as elsewhere, and a console show them as UTF-8.
void windows_console_prepare(void);

// Leaves the console as it was found. A normal exit does so by itself.
void windows_console_restore(void);
