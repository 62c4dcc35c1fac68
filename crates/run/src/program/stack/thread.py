# Runs the script that the first argument names, as `__main__`, in a thread with a large stack.


def start():
    import sys
    import threading

    names = globals()
    del names["start"], sys.argv[0]
    path = names["__file__"] = sys.argv[0]
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec")

    # The calls that lead to the script must not count against the limit that it sets.
    own_calls, largest = 6, 2**31 - 1
    set_limit = sys.setrecursionlimit
    sys.setrecursionlimit = lambda limit: set_limit(limit + min(own_calls, max(largest - limit, 0)))
    sys.setrecursionlimit(sys.getrecursionlimit())

    raised = []

    def run():
        try:
            exec(code, names)
        except BaseException as error:
            raised.append(error)

    threading.stack_size(512 << 20)
    thread = threading.Thread(target=run)
    thread.start()
    thread.join()
    if raised:
        raise raised[0]


start()
