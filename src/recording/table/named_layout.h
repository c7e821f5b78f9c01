// Which column is what, from the header or from the user's list.
#pragma once

#include "recording/table/grid.h"
#include "recording/table/header.h"

// What the header names; perhaps nothing. False if it names more than a pendulum has.
bool named_layout_of_header(const Header *header, Layout *layout, Error *error);

// How many columns a list such as "-,t,theta1" has.
int named_layout_count(const char *list);

// Units that the list does not give, as "t_ms" does, are taken from the header.
bool named_layout_of_list(const char *list, const Header *header, int width, Layout *layout,
                          Error *error);
