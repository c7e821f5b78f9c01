#include "scene/scene_build.h"

#include "physics/methods/method.h"
#include "scene/systems/table.h"

enum { LATER_BODIES = SCENE_BODIES - SCENE_USUAL_BODIES };

int scene_build_body_count(const Scene *scene) {
    const int fixed = scene_system(scene->system)->body_count;
    return fixed > 0 ? fixed : (int)scene->links;
}

State scene_build_start(const Scene *scene) {
    const SceneSystem *system = scene_system(scene->system);
    State start = {0};
    for (int i = 0; i < scene_build_body_count(scene); i++) {
        start.q[i] = radians(scene->theta[i]);
        start.v[i] = radians(scene->omega[i]);
    }
    if (system->adjust_start) {
        system->adjust_start(scene, &start);
    }
    return start;
}

void scene_build_set_start(Scene *scene, const State *start) {
    for (int i = 0; i < scene_build_body_count(scene); i++) {
        scene->theta[i] = degrees(start->q[i]);
        scene->omega[i] = degrees(start->v[i]);
    }
    const SceneSystem *system = scene_system(scene->system);
    if (system->set_start) {
        system->set_start(scene, start);
    }
}

static Body build_body(const Scene *scene, int index) {
    const bool rod = scene->bodies == BODIES_RODS;
    Body body = {scene->mass[index], scene->length[index], scene->centre[index],
                 scene->inertia[index]};
    if (isnan(body.centre)) {
        body.centre = rod ? body.length / 2 : body.length;
    }
    if (isnan(body.inertia)) {
        body.inertia = rod ? body.mass * body.length * body.length / 12 : 0;
    }
    return body;
}

Pendulum scene_build_model(const Scene *scene) {
    const SceneSystem *system = scene_system(scene->system);
    Pendulum pendulum = {.system = system->physics,
                         .bodies = {.count = scene_build_body_count(scene),
                                    .g = scene->g,
                                    .friction1 = scene->friction1,
                                    .friction2 = scene->friction2,
                                    .gyro = scene->gyro},
                         .drive = {.torque = scene->drive_torque,
                                   .shake = {scene->shake_x, scene->shake_y},
                                   .rate = 2 * PI * scene->drive_frequency,
                                   .phase = radians(scene->drive_phase)}};
    for (int i = 0; i < scene_build_body_count(scene); i++) {
        pendulum.bodies.body[i] = build_body(scene, i);
    }
    if (system->convert_keys) {
        system->convert_keys(scene, &pendulum);
    }
    pendulum_prepare(&pendulum);
    return pendulum;
}

Pendulum scene_build_pendulum(const Scene *scene, const State *state) {
    const SceneSystem *system = scene_system(scene->system);
    const State start = scene_build_start(scene);
    Pendulum pendulum = scene_build_model(scene);
    const double dt = isnan(scene->dt) ? pendulum_auto_step(&pendulum, state) : scene->dt;
    method_prepare(&pendulum, scene->method, dt, &start);
    if (system->search) {
        system->search(scene, &start, &pendulum);
    }
    return pendulum;
}

double scene_build_automatic(const Scene *scene, Key key) {
    const int body = key_body(key);
    if (key == KEY_DT) {
        const State start = scene_build_start(scene);
        return scene_build_pendulum(scene, &start).dt;
    }
    if (body >= 0 && key == key_of_body(KEY_C1, body)) {
        return build_body(scene, body).centre;
    }
    if (body >= 0 && key == key_of_body(KEY_I1, body)) {
        return build_body(scene, body).inertia;
    }
    return NAN;
}

bool scene_build_starts_at_rest(const Scene *scene) {
    const State start = scene_build_start(scene);
    for (int i = 0; i < MAX_COORDINATES; i++) {
        if (start.v[i] != 0) {
            return false;
        }
    }
    return true;
}

void scene_build_follow_edit(Scene *scene, const Scene *before) {
    const SceneSystem *system = scene_system(scene->system);
    if (system->follow_edit && scene->system == before->system) {
        system->follow_edit(scene, before);
    }
}

Variable scene_build_word_variable(int word) {
    if (word < PHASE_FIRST_LATER) {
        return (Variable){(VariableKind)(word / SCENE_USUAL_BODIES), word % SCENE_USUAL_BODIES};
    }
    const int later = word - PHASE_FIRST_LATER;
    return (Variable){(VariableKind)(later / LATER_BODIES),
                      SCENE_USUAL_BODIES + later % LATER_BODIES};
}

int scene_build_variable_word(Variable variable) {
    const int later = variable.coordinate - SCENE_USUAL_BODIES;
    return later < 0 ? (int)variable.kind * SCENE_USUAL_BODIES + variable.coordinate
                     : PHASE_FIRST_LATER + (int)variable.kind * LATER_BODIES + later;
}

Variable scene_build_phase_variable(const Scene *scene, Key key) {
    Variable variable = scene_build_word_variable((int)key_get(scene, key));
    const int last = scene_build_model(scene).coordinates.count - 1;
    if (variable.coordinate > last) {
        variable.coordinate = last;
    }
    return variable;
}
