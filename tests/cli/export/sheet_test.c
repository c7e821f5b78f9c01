// The export sheet's choices for paper and spreadsheets, by clicks on their labels.
#include "app/recorder.h"
#include "app/video_source.h"
#include "support/check.h"
#include "support/cli.h"
#include "support/drawn.h"
#include "support/pdf.h"
#include "support/visit.h"

static void click(Visit *visit, const char *label) {
    Point middle;
    if (!drawn_find(&visit->canvas, label, &middle)) {
        fail_msg("'%s' is not shown", label);
    }
    visit_click(visit, middle);
}

static bool has_ended(Visit *visit) {
    visit_frame(visit);
    return !visit->app->status.export.running;
}

static void export_with(Visit *visit, const char *const *labels) {
    visit_press(visit, SDLK_e, KMOD_CTRL);
    for (; *labels; labels++) {
        click(visit, *labels);
    }
    click(visit, "Export");
    assert_int_equal(visit->app->status.sheet, SHEET_NONE);
    AWAIT(has_ended(visit));
}

static Visit visit_lesson(const Sandbox *sandbox) {
    sandbox_write(sandbox, "a.ini",
                  "title = Mine\n[step 1]\ncaption = One\nquestion = Why?\nanswer = Because.\n"
                  "pause_at = 1\n[step 2]\ncaption = Two\npause_at = 1\n");
    Visit visit = visit_start(sandbox);
    app_open(visit.app, sandbox_path(sandbox, "a.ini").s);
    visit.app->player.playing = false;
    return visit;
}

TEST(a_lesson_becomes_a_worksheet_and_a_key_on_any_screen) {
    static const Size sizes[] = {{800, 600}, {390, 844}, {1024, 768}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        const Sandbox sandbox = sandbox_create();
        Visit visit = visit_lesson(&sandbox);
        visit.size = sizes[i];
        if (i == 2) {
            visit_press(&visit, SDLK_F5, 0);
        }
        export_with(&visit, ARGS("Worksheet"));
        export_with(&visit, ARGS("Answer key", "Letter"));
        pdf_assert_text(&sandbox, "Pendula/Mine worksheet.pdf", ARGS("Why?", "Two"),
                        ARGS("Because"));
        pdf_assert_info(&sandbox, "Pendula/Mine worksheet.pdf", "(A4)");
        pdf_assert_text(&sandbox, "Pendula/Mine answers.pdf", ARGS("Because."), NULL);
        pdf_assert_info(&sandbox, "Pendula/Mine answers.pdf", "(letter)");
        visit_quit(&visit);
        sandbox_destroy(&sandbox);
    }
}

TEST(a_long_handout_is_given_up_on_quitting) {
    const Sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, "long.ini", "dt = 1e-6\n[step 1]\npause_at = 3000\n");
    Visit visit = visit_start(&sandbox);
    app_open(visit.app, sandbox_path(&sandbox, "long.ini").s);
    visit_press(&visit, SDLK_e, KMOD_CTRL);
    click(&visit, "Worksheet");
    click(&visit, "Export");
    assert_false(has_ended(&visit));
    visit_quit(&visit);
    assert_int_equal(sandbox_count(&sandbox, "Pendula"), 0);
    sandbox_destroy(&sandbox);
}

TEST(one_plot_goes_on_paper_and_a_table_gets_semicolons) {
    const Sandbox sandbox = sandbox_create();
    Visit visit = visit_start(&sandbox);
    export_with(&visit, ARGS("PDF", "Everything", "Torus", "Clean", "Print", "A4"));
    pdf_assert_text(&sandbox, "Pendula/Twins.pdf", ARGS("Configuration space"),
                    ARGS("Twins", "Phase"));
    pdf_assert_info(&sandbox, "Pendula/Twins.pdf", "(A4)");

    visit_press(&visit, SDLK_PERIOD, 0);
    export_with(&visit, ARGS("CSV", "Commas: 0,5; 1,5"));
    Outcome run = cli_ok(&sandbox, ARGS("run", "twins", "--duration=0.02", "--csv=semicolon"));
    sandbox_assert_text(&sandbox, "Pendula/Twins.csv", run.out);

    Recorder recorder;
    Error error;
    const Path path = sandbox_path(&sandbox, "record.csv");
    assert_true(recorder_open(&recorder, path.s, CSV_SEMICOLON, &error));
    assert_true(recorder_finish(&recorder, visit.app->player.experiment, &error));
    sandbox_assert_text(&sandbox, "record.csv", run.out);
    outcome_destroy(&run);
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

TEST(kept_runs_reach_a_picture_and_the_source_of_a_video) {
    const Sandbox sandbox = sandbox_create();
    Visit visit = visit_lesson(&sandbox);
    visit_set(&visit, KEY_THETA1, 37);
    visit_press(&visit, SDLK_k, 0);
    visit_set(&visit, KEY_THETA1, 21);
    export_with(&visit, ARGS("PDF"));
    pdf_assert_text(&sandbox, "Pendula/Mine.pdf", ARGS("37°", "Why?"), NULL);

    const App *app = visit.app;
    const Subject subject = {
        .experiment = app->player.experiment, .kept = &app->kept, .lesson = app->status.lesson};
    VideoSource source;
    Error error;
    assert_true(video_source_write(&source, &subject, &error));
    Outcome child = cli_ok(&sandbox, ARGS("render", source.file.s, source.step.s, "--compare",
                                          source.kept.s, "-o", "a.pdf"));
    pdf_assert_text(&sandbox, "a.pdf", ARGS("37°", "21°", "Why?"), NULL);
    outcome_destroy(&child);
    video_source_remove(&source);
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

TEST(enter_exports_after_a_choice_by_the_mouse) {
    const Sandbox sandbox = sandbox_create();
    Visit visit = visit_lesson(&sandbox);
    visit_press(&visit, SDLK_e, KMOD_CTRL);
    click(&visit, "Worksheet");
    visit_press(&visit, SDLK_RETURN, 0);
    assert_int_equal(visit.app->status.sheet, SHEET_NONE);
    AWAIT(has_ended(&visit));
    assert_true(sandbox_has(&sandbox, "Pendula/Mine worksheet.pdf"));
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lesson_becomes_a_worksheet_and_a_key_on_any_screen),
        cmocka_unit_test(a_long_handout_is_given_up_on_quitting),
        cmocka_unit_test(one_plot_goes_on_paper_and_a_table_gets_semicolons),
        cmocka_unit_test(kept_runs_reach_a_picture_and_the_source_of_a_video),
        cmocka_unit_test(enter_exports_after_a_choice_by_the_mouse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
