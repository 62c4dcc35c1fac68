## Starting programs

run-not-started = cannot start { $program }: { $cause }
run-broken = cannot run programs on this machine: { $cause }

## Signals

signal-segv = segmentation fault (SIGSEGV): an index out of range, a bad pointer, or recursion too deep
signal-bus = bus error (SIGBUS): a bad pointer, or recursion too deep
signal-fpe = arithmetic fault (SIGFPE): most often a division or a remainder by zero
signal-abrt = aborted (SIGABRT): a failed assertion, an uncaught exception, or damaged memory
signal-trap = stopped by a trap ({ $name }): often a function that ends without returning its value
signal-kill = killed from outside (SIGKILL)
signal-other = ended by signal { $name }

## Crashes on Windows

status-access = access violation ({ $code }): an index out of range, or a bad pointer
status-stack = stack overflow ({ $code }): recursion too deep
status-arithmetic = arithmetic fault ({ $code }): most often a division or a remainder by zero
status-abort = aborted ({ $code }): a failed assertion, an uncaught exception, or damaged memory
status-other = crashed with the Windows status { $code }

## What is in force

confinement-limits = CPU time, wall time, memory, output and the number of processes are limited
confinement-descendants = no process outlives its run, even if banrye is killed
confinement-group = a run's process group ends with it; a process that leaves the group can survive
confinement-writes = programs can write only in their scratch folder
confinement-no-writes = programs can write wherever you can: banrye cannot prevent it on this system

## Warm runners

warm-no-runner = there is no warm runner for this program on this system
warm-not-started = the warm runner did not start with this runtime
warm-construct = the program uses { $construct }, which only a fresh process reproduces
warm-unsteady = too many cases crashed the warm runner or came near a limit
confinement-reads = programs and compilers can read only their own files, their toolchain and the system's libraries
confinement-no-reads = programs can read whatever you can: banrye cannot prevent it on this system
confinement-only-contents = programs cannot change the contents of your files, but can change their permissions and times
confinement-network = programs cannot use the network
confinement-no-network = programs can use the network: banrye cannot prevent it on this system
