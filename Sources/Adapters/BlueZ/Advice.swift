/// What the rider can do about each reason for having no Bluetooth.
enum Advice {
    static let noBlueZ = """
        Bluetooth is not running on this computer. Install it with "sudo apt install bluez", and start it with \
        "sudo systemctl start bluetooth".
        """

    static let noPermission = """
        This user may not use Bluetooth. Run "sudo usermod -aG bluetooth $USER", then restart this computer.
        """

    static let noAdapter = "This computer has no Bluetooth adapter. Plug in a USB one that has Bluetooth 4.0 or later."

    static let switchedOff = """
        Bluetooth is switched off. Switch it on in the system's settings, or with \
        "sudo rfkill unblock bluetooth; bluetoothctl power on".
        """

    static let adapterGone = "Its Bluetooth adapter is unplugged or switched off."

    static func forFailedAdvertising(saying message: String) -> String {
        """
        This Bluetooth adapter could not act as a sensor (\(message)). paincave keeps trying. \
        That takes Bluetooth 4.1 or later.
        """
    }

    static func forFailedConnection(saying message: String) -> String {
        guard message.hasPrefix("br-connection") else { return "Bluetooth says: \(message)." }
        return """
            It was called over classic Bluetooth (\(message)). Put "ControllerMode = le" into \
            /etc/bluetooth/main.conf, and run "sudo systemctl restart bluetooth".
            """
    }
}
