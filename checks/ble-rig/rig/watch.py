"""A watch or an app: it connects to the guest's adapter, and logs what pycycling makes of each packet."""

import asyncio
from functools import partial
from typing import Any

from bumble import hci
from bumble.core import UUID, AdvertisingData, BaseBumbleError
from bumble.device import Advertisement, Connection, Device, DeviceConfiguration, Peer
from bumble.host import Host
from pycycling.cycling_power_service import _parse_cycling_power_measurement
from pycycling.cycling_speed_cadence_service import _parse_csc_measurement
from pycycling.ftms_parsers import parse_indoor_bike_data

from .events import EventLog
from .radio import ADAPTER_ADDRESSES, LegacyController, Link

PATIENCE_SECONDS = 20
DECODERS: dict[str, Any] = {
    "2a63": _parse_cycling_power_measurement,
    "2a5b": _parse_csc_measurement,
    "2ad2": parse_indoor_bike_data,
}


class Watch:
    def __init__(self, number: int, link: Link, events: EventLog) -> None:
        self.key = f"watch{number}"
        self._address = hci.Address(f"F0:00:00:00:01:0{number}")
        self._link = link
        self._events = events
        self._peer: Peer | None = None
        controller = LegacyController(self.key, link=link)
        config = DeviceConfiguration(name=f"Rig Watch {number}", address=self._address)
        self._device = Device(config=config, host=Host(controller, controller))

    async def obey(self, words: list[str]) -> None:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._carry_out(words)
        except (TimeoutError, BaseBumbleError) as error:
            raise ValueError(f"{self.key} failed: {error!r}") from error

    async def _carry_out(self, words: list[str]) -> None:
        match words:
            case ["connect"]:
                await self._connect(ADAPTER_ADDRESSES[0])
            case ["connect", "hci1"]:
                await self._connect(ADAPTER_ADDRESSES[1])
            case ["drop"]:
                self._link.sever(self._address)
            case ["subscribe", *uuids]:
                for uuid in uuids:
                    await self._characteristic(uuid).subscribe(partial(self._log, "notification", uuid))
            case ["read", uuid]:
                self._log("value", uuid, await self._characteristic(uuid).read_value())
            case ["write", uuid, data]:
                await self._characteristic(uuid).write_value(bytes.fromhex(data), with_response=True)
            case _:
                raise ValueError(f"{self.key} cannot {' '.join(words)}")

    async def _connect(self, adapter: str) -> None:
        if not self._device.powered_on:
            await self._device.power_on()
        address = hci.Address(f"{adapter}/P")
        found = await self._find(address)
        services = found.data.get(AdvertisingData.Type.COMPLETE_LIST_OF_16_BIT_SERVICE_CLASS_UUIDS) or []
        self._record("advertisement", services=[uuid.to_hex_str() for uuid in services], hex=bytes(found.data).hex())

        connection = await self._device.connect(address)
        connection.on(Connection.EVENT_DISCONNECTION, lambda _: self._record("disconnect"))
        self._peer = Peer(connection)
        for service in await self._peer.discover_services():
            await service.discover_characteristics()

    async def _find(self, address: hci.Address) -> Advertisement:
        heard: asyncio.Queue[Advertisement] = asyncio.Queue()
        self._device.on(Device.EVENT_ADVERTISEMENT, heard.put_nowait)
        await self._device.start_scanning(legacy=True, active=False)
        try:
            while (found := await heard.get()).address != address:
                pass
            return found
        finally:
            self._device.remove_listener(Device.EVENT_ADVERTISEMENT, heard.put_nowait)
            await self._device.stop_scanning(legacy=True)

    def _characteristic(self, uuid: str) -> Any:
        found = self._peer.get_characteristics_by_uuid(UUID(uuid)) if self._peer else []
        if not found:
            raise ValueError(f"{self.key} has found no {uuid}")
        return found[0]

    def _log(self, event: str, uuid: str, data: bytes) -> None:
        decoded = DECODERS[uuid](data)._asdict() if uuid in DECODERS else {}
        fields = {name: value for name, value in decoded.items() if value is not None}
        self._record(event, characteristic=uuid, hex=data.hex(), **fields)

    def _record(self, event: str, **fields: object) -> None:
        self._events.record(event, device=self.key, **fields)
