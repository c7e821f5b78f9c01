// Reads what follows an option. A message gives the cause and what is allowed, but not the option.
#pragma once

#include "cli/command.h"

bool option_value_number(const OptionRow *row, const char *text, double *number, Error *error);
bool option_value_fps(Request *request, const char *text, Error *error);
bool option_value_size(const char *text, Size *size, Error *error);
bool option_value_paper(const char *text, Paper *paper, Error *error);
bool option_value_csv_style(const char *text, CsvStyle *style, Error *error);
