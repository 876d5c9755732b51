"""A phone whose app relays a watch's heart rate. The service goes when the app closes, and the link stays."""

from bumble.gatt import Service

from .heart_rate import HeartRateStrap
from .packing import u16

LAST_HANDLE = 0xFFFF


class RelayPhone(HeartRateStrap):
    key = "phone"
    name = "Rig Phone"
    address = "F0:00:00:00:00:08"
    is_usually_on = False

    def services(self) -> list[Service]:
        # The app's own comes last, so that it can be taken off the end.
        self._app_service, battery = super().services()
        return [battery, self._app_service]

    async def obey(self, words: list[str]) -> None:
        server = self.device.gatt_server
        is_open = self._app_service in server.services
        if words == ["app", "close"] and is_open:
            server.services.remove(self._app_service)
            del server.attributes[server.attributes.index(self._app_service) :]
            server.attributes_by_handle.clear()
            for subscriptions in server.subscribers.values():
                subscriptions.pop(self._measurement.handle, None)
        elif words == ["app", "open"] and not is_open:
            self._app_service = super().services()[0]
            server.add_service(self._app_service)
        else:
            await super().obey(words)
        await self._announce_change()

    async def _announce_change(self) -> None:
        attribute_service = self.device.gatt_service
        if attribute_service and attribute_service.service_changed_characteristic:
            changed = u16(self._app_service.handle) + u16(LAST_HANDLE)
            await self.device.indicate_subscribers(attribute_service.service_changed_characteristic, changed)
