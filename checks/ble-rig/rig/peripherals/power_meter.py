"""Power pedals: the Cycling Power service with crank data."""

from bumble.gatt import Service

from .base import Peripheral, Property
from .csc import TICKS_PER_SECOND, RevolutionCounter
from .packing import u16

HAS_CRANK_DATA = 1 << 5


class PowerMeter(Peripheral):
    key = "meter"
    name = "Rig Meter"
    address = "F0:00:00:00:00:06"
    advertised_service = "1818"

    def services(self) -> list[Service]:
        self._measurement = self.characteristic("2a63", Property.NOTIFY)
        return [Service("1818", [self._measurement])]

    def reset(self) -> None:
        self._crank = RevolutionCounter(0)

    async def tick(self) -> None:
        self._crank.advance(self.period, self.rider.cadence / 60)
        await self.notify(
            self._measurement,
            u16(HAS_CRANK_DATA)
            + u16(self.rider.output)
            + u16(self._crank.count)
            + u16(self._crank.event_seconds * TICKS_PER_SECOND),
        )
