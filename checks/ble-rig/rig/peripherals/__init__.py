"""The virtual sensors and trainers."""

from .. import RigError
from ..events import EventLog
from ..radio import Link
from ..rider import Rider
from .base import Peripheral
from .csc import SpeedCadenceSensor
from .fec import FecTrainer
from .ftms import FtmsTrainer
from .heart_rate import HeartRateStrap, SecondStrap
from .pm5 import Monitor
from .power_meter import PowerMeter
from .relay_phone import RelayPhone

__all__ = ["Peripheral", "create"]

KINDS: list[type[Peripheral]] = [
    FtmsTrainer,
    Monitor,
    FecTrainer,
    HeartRateStrap,
    SpeedCadenceSensor,
    PowerMeter,
    SecondStrap,
    RelayPhone,
]


async def create(link: Link, events: EventLog, switched_on: str | None) -> dict[str, Peripheral]:
    """Creates every peripheral; `switched_on` lists keys with commas, and None means the usual ones."""
    devices = {kind.key: kind(link, Rider(), events) for kind in KINDS}
    usual = [kind.key for kind in KINDS if kind.is_usually_on]
    for key in usual if switched_on is None else switched_on.replace(",", " ").split():
        if key not in devices:
            raise RigError(f"no device {key!r}; choose from {', '.join(devices)}")
        await devices[key].switch_on()
    return devices
