#include "app/exporter.h"
Exporter *exporter_create(void) {
    return NULL;
}
void exporter_destroy(Exporter *exporter) {
    (void)exporter;
}
bool exporter_start(Exporter *exporter, const Action *action, const Subject *subject,
                    Error *error) {
    (void)exporter;
    (void)action;
    (void)subject;
    return error_failed(error, "no export");
}
void exporter_cancel(Exporter *exporter) {
    (void)exporter;
}
bool exporter_update(Exporter *exporter, ExportStatus *status, Error *outcome) {
    (void)exporter;
    (void)status;
    (void)outcome;
    return false;
}
