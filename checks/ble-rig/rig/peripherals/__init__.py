"""The virtual sensors and trainers."""

from .. import RigError
from ..events import EventLog
from ..radio import Link
from ..rider import Rider
from .base import Peripheral
from .csc import SpeedCadenceSensor
from .fec import FecTrainer
from .ftms import FtmsTrainer
from .heart_rate import HeartRateStrap
from .pm5 import BikeErg
from .power_meter import PowerMeter

__all__ = ["Peripheral", "create"]

KINDS: list[type[Peripheral]] = [
    FtmsTrainer,
    BikeErg,
    FecTrainer,
    HeartRateStrap,
    SpeedCadenceSensor,
    PowerMeter,
]


async def create(link: Link, rider: Rider, events: EventLog, switched_on: str | None) -> dict[str, Peripheral]:
    """Creates every peripheral; `switched_on` lists keys with commas, and None means all."""
    devices = {kind.key: kind(link, rider, events) for kind in KINDS}
    for key in devices if switched_on is None else switched_on.replace(",", " ").split():
        if key not in devices:
            raise RigError(f"no device {key!r}; choose from {', '.join(devices)}")
        await devices[key].switch_on()
    return devices
