# Runs the script that the first argument names, as `__main__`, and writes its stack to the file
# that the second names once every millisecond. The watchdog of `faulthandler` does not wait for the
# interpreter's lock, so it sees a line while one long operation holds that line up.


def start():
    import faulthandler
    import os
    import sys

    names = globals()
    path, samples = sys.argv[1:]
    del names["start"], sys.argv[1:]
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec")
    faulthandler.dump_traceback_later(0.001, repeat=True, file=os.open(samples, os.O_WRONLY))
    try:
        exec(code, names)
    finally:
        faulthandler.cancel_dump_traceback_later()


start()
