"""An event loop that returns to the host, where another would block."""

import asyncio
import heapq
import itertools
import math
from collections import deque

from . import host

LONGEST_SLEEP_SECONDS = 24 * 60 * 60


class Loop(asyncio.BaseEventLoop):
    def __init__(self):
        super().__init__()
        self.ready = deque()
        self.timers = []
        self.timer_order = itertools.count()
        self.wake_time = math.inf

    def call_soon(self, callback, *args, context=None):
        handle = asyncio.Handle(callback, args, self, context)
        self.ready.append(handle)
        return handle

    call_soon_threadsafe = call_soon

    def call_at(self, when, callback, *args, context=None):
        timer = asyncio.TimerHandle(when, callback, args, self, context)
        heapq.heappush(self.timers, (when, next(self.timer_order), timer))
        return timer

    def run_in_executor(self, executor, function, *args):
        """There are no threads, so `asyncio.to_thread` runs its function as a task."""

        async def call():
            return function(*args)

        return self.create_task(call())

    def advance(self, task):
        """Runs until the task is done, or all that is left waits for the host."""
        while not task.done():
            while self.timers and self.timers[0][0] <= self.time():
                self.ready.append(heapq.heappop(self.timers)[-1])
            if not self.ready:
                return self.ask_to_be_woken()
            handle = self.ready.popleft()
            if not handle.cancelled():
                handle._run()

    def ask_to_be_woken(self):
        if self.timers and self.timers[0][0] < self.wake_time:
            self.wake_time = self.timers[0][0]
            seconds = min(max(self.wake_time - self.time(), 0), LONGEST_SLEEP_SECONDS)
            host.request(kind="sleep", ms=math.ceil(seconds * 1000)).add_done_callback(self.wake)

    def wake(self, _):
        self.wake_time = math.inf


def refuse_run(main, **_):
    main.close()
    raise RuntimeError("An event loop is already running. Write `await main()` in place of `asyncio.run(main())`.")
