// What the trust sheet says about each horizon, and about how it was found.
#pragma once

#include "views/common/frame.h"

// How long A or B is true, as far as the run has come.
Text trust_words_verdict(const Experiment *experiment, Role role);
Text trust_words_cloud_verdict(const Scene *scene, const CloudPicture *cloud);

// What checks A or B, and why no better check does.
Text trust_words_check(const Experiment *experiment, Role role);

// What would keep it true for longer. `cloud` may be NULL.
const char *trust_words_advice(const Run *run, const CloudPicture *cloud);
