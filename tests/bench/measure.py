"""Running commands, timing them in turn, and printing the figures."""
import resource
import statistics
import subprocess
import sys
import time


def run(*command, status=0, **options):
    """Runs a command that must end with `status`, and returns what it printed."""
    done = subprocess.run(list(map(str, command)), text=True, capture_output=True, **options)
    if done.returncode != status:
        sys.exit(f"{' '.join(map(str, command))}: status {done.returncode}\n{done.stderr[:2000]}")
    return done


def cpu_clock():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def in_turn(*jobs, rounds=15, clock=cpu_clock):
    """The median seconds of each job. A job is a command, or a function that runs commands."""
    samples = [[] for _ in jobs]
    for _ in range(rounds):
        for job, seconds in zip(jobs, samples):
            start = clock()
            job() if callable(job) else run(*job)
            seconds.append(clock() - start)
    return [statistics.median(seconds) for seconds in samples]


def elapsed_in_turn(*jobs):
    return in_turn(*jobs, rounds=21, clock=time.perf_counter)


def run_small(*command):
    """Like run, under GNU time. A direct child of Python would start with Python's peak memory."""
    return run("time", "-f", "%M", *command)


def peak_mebibytes(*command):
    return int(run_small(*command).stderr.split()[-1]) / 1024


def duration(seconds):
    scale, unit = (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-4 else (1e9, "ns")
    return f"{seconds * scale:.3g} {unit}"


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells):
    print()
    row(*cells)
    print("|" + "---|" * len(cells))


def ratio(better, worse):
    """How many times less `better` is."""
    return f"{worse / better:.1f}x"


def compare(work, ours, theirs, shown=duration):
    row(work, shown(ours), shown(theirs), ratio(ours, theirs))
