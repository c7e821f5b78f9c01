#include "views/sheets/export_fields.h"

#include "base/number.h"
#include "views/common/wording.h"

bool export_fields_text(Ui *ui, UiId id, Rect box, FieldSpec spec) {
    const bool focused = ui_focusable(ui, id, box) && ui->edit.id != id;
    if (!spec.open && focused) {
        spec.open = ui->focus_moved || ui_key(ui, SDLK_RETURN);
    }
    return ui_field(ui, id, box, spec);
}

double export_fields_number(Frame *frame, Rect box, NumberLimits limits, double value) {
    Ui *ui = frame->ui;
    const UiId id = ui_id(limits.name, 0);
    const Text shown = text_format("%s%s", number_exact(value).s, unit_suffix(limits.unit));
    const Text rule = text_format("%s must be from %g to %g%s.", limits.name, limits.min,
                                  limits.max, limits.unit ? unit_suffix(limits.unit) : " pixels");
    ui_tip(ui, id, box, rule.s);
    const Text editable = number_exact(value);
    const FieldSpec spec = {.shown = shown.s, .editable = editable.s, .align = ALIGN_CENTRE};
    if (!export_fields_text(ui, id, box, spec)) {
        return value;
    }
    double typed = 0;
    Error error;
    const char *text = ui->edit.text.s;
    const bool parsed = limits.unit ? unit_parse(text, limits.unit, &typed, &error)
                                    : unit_parse_whole(text, &typed, &error);
    if (parsed && typed >= limits.min && typed <= limits.max) {
        return typed;
    }
    const Text cause = parsed ? (Text){""} : wording_sentence(error.message);
    const Text complaint = text_format("%s%s%s", rule.s, parsed ? "" : " ", cause.s);
    frame_act_on_text(frame, ACTION_COMPLAIN, complaint.s, 0);
    return value;
}
