// Tracker's projects.
#include "recording/table/made_table.h"
#include "support/check.h"

#include <stdlib.h>

#define TRACKER "org.opensourcephysics.cabrillo.tracker."
#define MEDIA "org.opensourcephysics.media.core."
#define PROPERTY(name, value) "<property name=\"" name "\" type=\"double\">" value "</property>\n"
#define OPEN(name, class)                                                                          \
    "<property name=\"" name "\" type=\"object\"><object class=\"" class "\">\n"
#define CLOSE "</object></property>\n"

// `clip` is the properties of the film's clip.
static Made begin(const char *clip, double frame_ms) {
    Made made = made_text("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<object class=\"" TRACKER
                          "TrackerPanel\">\n");
    made_add(&made, OPEN("videoclip", MEDIA "VideoClip") "%s" CLOSE, clip);
    made_add(&made, OPEN("clipcontrol", MEDIA "StepperClipControl") PROPERTY("delta_t", "%g") CLOSE,
             frame_ms);
    made_add(&made, "<property name=\"tracks\" type=\"collection\">\n");
    return made;
}

// A mark in `count` frames, `step` apart.
static void add_track(Made *made, const char *class, int joint, int count, int step) {
    made_add(made, OPEN("item", TRACKER "%s") "<property name=\"framedata\" type=\"array\">\n",
             class);
    for (int row = 0; row < count; row++) {
        const Planar place = made_frame(row).joints[joint];
        made_add(made,
                 OPEN("[%d]", TRACKER "%s$FrameData") PROPERTY("x", "%.7f") PROPERTY("y", "%.7f")
                     CLOSE,
                 row * step, class, place.x, place.y);
    }
    made_add(made, "</property>" CLOSE);
}

static Made end(Made made) {
    made_add(&made, "</property></object>\n");
    return made;
}

static Made whole_project(void) {
    Made made = begin("", 20);
    add_track(&made, "Vector", 1, 5, 1);
    add_track(&made, "PointMass", 2, MADE_ROWS, 1);
    add_track(&made, "PointMass", 1, MADE_ROWS, 1);
    add_track(&made, "PointMass", 0, 1, 1);
    add_track(&made, "PointMass", 0, 0, 1);
    return end(made);
}

TEST(point_masses_become_joints_in_any_order) {
    made_assert_joints(made_read(whole_project(), recording_options_none()), 0, 2);
    made_assert_joints(made_read(whole_project(), made_options(NAN, "t,-,-,x1,y1")), 1, 1);
    const Made made = whole_project();
    assert_int_equal(table_preview(made.s, made.length).columns, 9);
    free(made.s);
}

TEST(frames_that_the_clip_steps_over_are_not_lost) {
    Made made = begin(PROPERTY("stepsize", "4"), 5);
    add_track(&made, "PointMass", 1, MADE_ROWS, 4);
    made_assert_joints(made_read(end(made), recording_options_none()), 1, 1);
}

TEST(uneven_times_are_kept_and_take_the_rate_that_was_set) {
    Made made = begin(OPEN("video", "XuggleVideo") "<property name=\"start_times\">" PROPERTY(
                          "array", "{0.0,30,70,120}") "</property>" CLOSE,
                      10);
    add_track(&made, "PointMass", 1, 4, 1);
    Recording recording = made_read(end(made), recording_options_none());
    assert_near(recording.frames[1].t, 0.0075, 1e-12);
    assert_near(recording.frames[2].t, 0.0175, 1e-12);
    recording_destroy(&recording);
}

static void refused(Made made, const char *part) {
    made_refused(made, recording_options_none(), QUESTION_NONE, part);
}

TEST(entities_are_never_expanded) {
    refused(made_text("<?xml version=\"1.0\"?><!DOCTYPE object [<!ENTITY a \"aaaa\"><!ENTITY b "
                      "\"&a;&a;&a;\">]>"
                      "<object class=\"" TRACKER "TrackerPanel\">&b;</object>"),
            "DOCTYPE");
    refused(made_text("<!DOCTYPE object SYSTEM \"other.dtd\"><object/>"), "DOCTYPE");
}

TEST(a_project_without_motion_says_why) {
    refused(end(begin("", 20)), "no marked point mass");
    refused(begin("", 20), "cut short");
    refused(made_text("<?xml version=\"1.0\"?><Workbook/>"), "not a project of Tracker");
    Made far = begin("", 20);
    add_track(&far, "PointMass", 1, 2, TABLE_MAX_ROWS);
    refused(end(far), "more than a million frames");
    Made deep = begin("", 20);
    for (int i = 0; i < 100; i++) {
        made_add(&deep, "<property>");
    }
    refused(deep, "nested");
}

TEST(a_name_in_any_encoding_does_no_harm) {
    Made made = begin(PROPERTY("path", "Gr\xF6\xDF"
                                       "e, größe.mp4"),
                      20);
    add_track(&made, "PointMass", 1, MADE_ROWS, 1);
    made_assert_joints(made_read(end(made), recording_options_none()), 1, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(point_masses_become_joints_in_any_order),
        cmocka_unit_test(frames_that_the_clip_steps_over_are_not_lost),
        cmocka_unit_test(uneven_times_are_kept_and_take_the_rate_that_was_set),
        cmocka_unit_test(entities_are_never_expanded),
        cmocka_unit_test(a_project_without_motion_says_why),
        cmocka_unit_test(a_name_in_any_encoding_does_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
