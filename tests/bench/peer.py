"""peer.py ENGINE CACHE: the Taylor engine's speed beside heyoka's batch mode, at equal error.

ENGINE is the program built from peer_engine.c. The folder CACHE keeps what is slow to make and does
not depend on Pendula: the reference, and heyoka's best integrators for this processor.
"""

import dataclasses
import functools
import hashlib
import math
import os
import pathlib
import pickle
import subprocess
import sys
import time

import heyoka as hy
import numpy as np

G = 9.81  # m/s²; the masses are 1 kg and the lengths 1 m
DURATION = 10.0  # s
STARTS = 512
TURNS = 9
# Each median error in rad, with the level of tolerance at which the search for it begins.
TARGETS = {1e-2: 7, 5e-6: 10, 1e-10: 16}
LEVELS = range(3, 25)
BATCH_SIZES = (4, 8, 16, 32)


def tolerance(level):
    """heyoka's steps depend on the tolerance only through the order, which this makes `level`."""
    return math.exp(3 - 2 * level)


def starts_that_can_flip():
    angles = np.random.RandomState(1).uniform(-math.pi, math.pi, (4 * STARTS, 2))
    return angles[2 * np.cos(angles[:, 0]) + np.cos(angles[:, 1]) < 1][:STARTS].T


# The forms of the equations. Each has its rates, and turns angles into its state and back.


def by_torques(sin1, sin2, sine, cosine, omega1, omega2):
    """The accelerations from the mass matrix. `sine` and `cosine` are those of θ₁ − θ₂."""
    torque1 = -sine * omega2**2 - 2 * G * sin1
    torque2 = sine * omega1**2 - G * sin2
    alpha1 = (torque1 - cosine * torque2) / (1 + sine**2)
    return alpha1, torque2 - cosine * alpha1


def by_tensions(sin1, cos1, sine, cosine, omega1, omega2):
    """The accelerations from the rods' tensions, which need no sine of θ₂."""
    pull = omega1**2 + G * cos1
    lower = (omega2**2 + cosine * pull) / (1 + sine**2)
    return -G * sin1 - sine * lower, sine * (pull + cosine * lower)


class Torques:
    name = "torques"

    def accelerations(self, theta1, theta2, *omegas):
        delta = theta1 - theta2
        return by_torques(hy.sin(theta1), hy.sin(theta2), hy.sin(delta), hy.cos(delta), *omegas)

    def rates(self):
        state = hy.make_vars("theta1", "theta2", "omega1", "omega2")
        return list(zip(state, (*state[2:], *self.accelerations(*state))))

    def state(self, angles):
        return np.vstack([angles, np.zeros_like(angles)])

    def angles(self, state):
        return state[:2]


class Tensions(Torques):
    name = "tensions"

    def accelerations(self, theta1, theta2, *omegas):
        delta = theta1 - theta2
        return by_tensions(hy.sin(theta1), hy.cos(theta1), hy.sin(delta), hy.cos(delta), *omegas)


class Sines:
    """The tensions again, with sines and cosines as the state, so that a step calls no sine."""

    name = "sines"

    def rates(self):
        state = hy.make_vars("sin1", "cos1", "sine", "cosine", "omega1", "omega2")
        sin1, cos1, sine, cosine, omega1, omega2 = state
        slip = omega1 - omega2
        turning = (cos1 * omega1, -(sin1 * omega1), cosine * slip, -(sine * slip))
        return list(zip(state, (*turning, *by_tensions(*state))))

    def state(self, angles):
        theta1, delta = angles[0], angles[0] - angles[1]
        sines = [np.sin(theta1), np.cos(theta1), np.sin(delta), np.cos(delta)]
        return np.vstack([*sines, np.zeros_like(angles)])

    def angles(self, state):
        theta1 = np.arctan2(state[0], state[1])
        return np.array([theta1, theta1 - np.arctan2(state[2], state[3])])


FORMS = (Sines(), Tensions(), Torques())


def reference(starts, real=np.longdouble):
    """The angles at the end, with eleven more bits or better. Quadruple takes some minutes."""
    form = Torques()
    states = form.state(starts).astype(real).T
    integrator = hy.taylor_adaptive(form.rates(), states[0].copy(), fp_type=real, compact_mode=True)
    ends = []
    for state in states:
        integrator.state[:] = state
        integrator.time = real(0)
        integrator.propagate_until(real(DURATION))
        ends.append(integrator.state[:2].astype(float))
    return np.array(ends).T


@dataclasses.dataclass(frozen=True)
class Options:
    form: object = FORMS[0]
    batch_size: int = 8
    fast_math: bool = True

    def __str__(self):
        return f"{self.form.name}, batches of {self.batch_size}" + ", fast_math" * self.fast_math


# A runner is one side at one tolerance. `run` gives the CPU seconds of a pass, and the end angles.


class Heyoka:
    def __init__(self, options, starts, level):
        self.options, self.level = options, level
        states = options.form.state(starts)
        self.batches = [b.copy() for b in np.hsplit(states, STARTS // options.batch_size)]
        self.integrator = hy.taylor_adaptive_batch(
            options.form.rates(),
            self.batches[0],
            tol=tolerance(level),
            compact_mode=False,
            fast_math=options.fast_math,
            force_avx512=True,  # where there is any
        )

    def propagate(self, duration):
        integrator, ends = self.integrator, []
        begun = time.thread_time()
        for batch in self.batches:
            integrator.state[:] = batch
            integrator.set_time(0.0)
            integrator.propagate_until(duration)
            ends.append(integrator.state.copy())
        return time.thread_time() - begun, np.hstack(ends)

    def run(self):
        seconds, ends = min((self.propagate(DURATION) for _ in range(3)), key=lambda r: r[0])
        in_python = min(self.propagate(0.0)[0] for _ in range(3))
        return seconds - in_python, self.options.form.angles(ends)


class Pendula:
    def __init__(self, engine, starts, level):
        self.command = [engine, repr(tolerance(level)), "3"]
        self.lines = "".join(f"{theta1!r} {theta2!r}\n" for theta1, theta2 in starts.T.tolist())
        self.level = level

    def run(self):
        done = subprocess.run(
            self.command, input=self.lines, stdout=subprocess.PIPE, text=True, check=True
        )
        seconds, *ends = done.stdout.splitlines()
        return float(seconds), np.loadtxt(ends).T


def median_error(runner, truth):
    """Over the starts, of the worse of the two angles."""
    apart = runner.run()[1] - truth
    wrapped = np.abs(apart - 2 * math.pi * np.round(apart / (2 * math.pi)))
    return float(np.median(np.nan_to_num(wrapped, nan=math.pi).max(axis=0)))


class Bracket:
    """The runners at two neighbouring levels, whose errors lie on either side of the target."""

    def __init__(self, runner_at, truth, target, level):
        found = {}
        while level not in found:
            if level not in LEVELS:
                sys.exit(f"No tolerance gives a median error of {target:g} rad.")
            runner = runner_at(level)
            error = median_error(runner, truth)
            found[level] = runner, error
            last, level = level, level + (1 if error > target else -1)
        self.runners, self.errors = zip(found[min(last, level)], found[max(last, level)])
        self.weight = math.log(self.errors[0] / target) / math.log(self.errors[0] / self.errors[1])

    def speed(self, seconds):
        """Motions a second at the target, on the line through both in log speed and log error."""
        return STARTS / (seconds[0] ** (1 - self.weight) * seconds[1] ** self.weight)


def times_in_turns(brackets, turns):
    """The best seconds of each runner of each bracket."""
    passes = [[[r.run()[0] for r in b.runners] for b in brackets] for _ in range(turns)]
    return np.min(passes, axis=0)


def best_of_heyoka(starts, truth, target):
    """Tries the values of one option after another, and keeps the fastest of each."""
    best, level = Options(), TARGETS[target]

    @functools.cache
    def bracket(options):
        return Bracket(functools.partial(Heyoka, options, starts), truth, target, level)

    level = bracket(best).runners[0].level
    for name, values in ("batch_size", BATCH_SIZES), ("form", FORMS), ("fast_math", (True, False)):
        tried = [dataclasses.replace(best, **{name: value}) for value in values]
        brackets = [bracket(options) for options in tried]
        speeds = [b.speed(s) for b, s in zip(brackets, times_in_turns(brackets, 3))]
        for options, speed in zip(tried, speeds):
            print(f"heyoka at {target:g} rad with {options}: {speed:.0f} a second", flush=True)
        best = tried[np.argmax(speeds)]
    return bracket(best)


def cached(folder, name, depends_on, make):
    path = folder / f"{name}-{hashlib.sha256(depends_on).hexdigest()[:12]}.pickle"
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        path.with_suffix(".part").write_bytes(pickle.dumps(make()))
        path.with_suffix(".part").replace(path)
    return pickle.loads(path.read_bytes())


def compare(target, ours, theirs):
    print(f"\nMotions a second at a median error of {target:g} rad")
    speeds = []
    names = "Pendula", f"heyoka {hy.__version__} ({theirs.runners[0].options})"
    for name, side, seconds in zip(names, (ours, theirs), times_in_turns((ours, theirs), TURNS)):
        speeds.append(side.speed(seconds))
        print(f"{name:62} {speeds[-1]:10.0f}")
        for runner, error, time_taken in zip(side.runners, side.errors, seconds):
            measured = f"  with tolerance {tolerance(runner.level):.1e}, error {error:.1e} rad"
            print(f"{measured:62} {STARTS / time_taken:10.0f}")
    print(f"{'Against heyoka':62} {speeds[0] / speeds[1]:10.2f} ×      at least 2", flush=True)


def main(engine, cache):
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})  # the engine inherits it
    starts = starts_that_can_flip()
    problem = starts.tobytes() + repr((G, DURATION)).encode()
    truth = cached(cache, "reference", problem, lambda: reference(starts))
    # heyoka's integrators hold machine code, which suits only the processor that it was made for.
    cpu_info = pathlib.Path("/proc/cpuinfo").read_text().splitlines()
    processor = next(line for line in cpu_info if line.startswith(("flags", "Features")))
    setup = pathlib.Path(__file__).read_bytes() + (hy.__version__ + processor).encode()
    for target, level in TARGETS.items():
        theirs = cached(
            cache, f"heyoka-{target:g}", setup, lambda: best_of_heyoka(starts, truth, target)
        )
        ours = Bracket(functools.partial(Pendula, engine, starts), truth, target, level)
        compare(target, ours, theirs)


if __name__ == "__main__":
    main(sys.argv[1], pathlib.Path(sys.argv[2]))
