"""Run the bot until it is told to stop."""

import asyncio
import gc
import logging
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from time import monotonic

from upstander.discord_layer.gateway.client import Upstander
from upstander.discord_layer.gateway.health import Health
from upstander.discord_layer.gateway.login import explain_login_errors, read_token
from upstander.discord_layer.permissions import invite_link
from upstander.settings import Settings
from upstander.workflow.faults import BACK_TO_STANDBY
from upstander.workflow.intake.scorers import scorer_for
from upstander.workflow.moderation import check_store
from upstander_classifier.errors import UpstanderError

log = logging.getLogger(__name__)

FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 2, 300
_WORKER_NICENESS = 5


def launch(settings: Settings, token: str, retry: bool = False) -> None:
    token = read_token(token)
    start_logging(settings.log_level)
    _tune_python()
    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(_run(settings, token, retry))
    log.info("Stopped")


def start_logging(level: str) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # Only our own logger follows the setting: at debug, the libraries log messages in full.
    logging.getLogger("upstander").setLevel(level.upper())


def _tune_python() -> None:
    # By default the model's and the database's threads wait 5 ms for their turn after each call.
    sys.setswitchinterval(0.0005)
    # With thousands of messages waiting, the collector would walk them all again and again.
    gc.freeze()
    gc.set_threshold(50_000)


def _lower_thread_priority() -> None:
    """In a flood the model's threads would take every core, and each card and click would wait."""
    if sys.platform == "linux":  # elsewhere the priority is the whole process's
        with suppress(OSError):
            os.nice(_WORKER_NICENESS)


async def _run(settings: Settings, token: str, retry: bool) -> None:
    workers = ThreadPoolExecutor(thread_name_prefix="worker", initializer=_lower_thread_priority)
    asyncio.get_running_loop().set_default_executor(workers)
    _cancel_on_sigterm()
    pause = FIRST_PAUSE_SECONDS
    async with Health(settings.health_host, settings.health_port) as health:
        while True:
            started = monotonic()
            try:
                # What is wrong on this host is found before Discord is asked anything.
                # PostgreSQL is asked every second: the pause below could outlast its outage.
                await check_store(settings, waits_for_postgres=retry)
                await health.listen()
                return await _run_when_owner(settings, token, health)
            except Exception as error:
                if not retry:
                    raise
                if monotonic() - started > LONGEST_PAUSE_SECONDS:
                    pause = FIRST_PAUSE_SECONDS
                cause = None if isinstance(error, UpstanderError) else error
                log.error("%s Trying again in %d seconds.", error, pause, exc_info=cause)
            await asyncio.sleep(pause)
            pause = min(2 * pause, LONGEST_PAUSE_SECONDS)


async def _run_when_owner(settings: Settings, token: str, health: Health) -> None:
    while True:
        try:
            return await _run_once(settings, token, health)
        except BACK_TO_STANDBY as error:
            log.warning("%s Leaving Discord until the shards are free.", error)


async def _run_once(settings: Settings, token: str, health: Health) -> None:
    with explain_login_errors():
        async with Upstander(settings, scorer_for(settings, warm_up=True)) as bot:
            health.is_standby = lambda: bot.is_standby
            await bot.login(token)
            health.bot = bot
            assert bot.application_id
            print(f"Invite the bot to a server: {invite_link(bot.application_id)}", flush=True)
            try:
                await bot.connect()
            finally:
                health.bot = None
                await _cancel_other_tasks()


async def _cancel_other_tasks() -> None:
    """All at once, so that none finds the database or the connection closed under it."""
    others = asyncio.all_tasks() - {asyncio.current_task()}
    for task in others:
        task.cancel()
    await asyncio.gather(*others, return_exceptions=True)


def _cancel_on_sigterm() -> None:
    main = asyncio.current_task()
    assert main

    def cancel() -> None:
        if not main.cancelling():  # a second signal must not cut the shutdown short
            main.cancel()

    with suppress(NotImplementedError):  # Windows has only Ctrl+C, which asyncio handles
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, cancel)
