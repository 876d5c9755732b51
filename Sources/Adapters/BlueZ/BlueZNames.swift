import DBus

/// The D-Bus interfaces that are used.
enum Interface {
    static let objectManager = "org.freedesktop.DBus.ObjectManager"
    static let properties = "org.freedesktop.DBus.Properties"
    static let adapter = "org.bluez.Adapter1"
    static let device = "org.bluez.Device1"
    static let characteristic = "org.bluez.GattCharacteristic1"
    static let service = "org.bluez.GattService1"
    static let gattManager = "org.bluez.GattManager1"
    static let advertisement = "org.bluez.LEAdvertisement1"
    static let advertisingManager = "org.bluez.LEAdvertisingManager1"
}

/// The properties of BlueZ's objects that are used.
enum Property {
    // An adapter's.
    static let powered = "Powered"
    static let alias = "Alias"

    // A device's.
    static let address = "Address"
    static let addressType = "AddressType"
    static let name = "Name"
    static let signalStrength = "RSSI"
    static let serviceUUIDs = "UUIDs"
    static let connected = "Connected"
    static let servicesResolved = "ServicesResolved"
    /// Only a recent BlueZ has it, and only for a device that also has classic Bluetooth.
    static let preferredBearer = "PreferredBearer"

    // A characteristic's.
    static let uuid = "UUID"
    static let flags = "Flags"
    static let value = "Value"
}

/// Values by property name.
typealias Properties = [String: BusValue]
