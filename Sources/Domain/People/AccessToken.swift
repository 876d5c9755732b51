import Quantities

/// What a paired screen or a Shortcut shows to be let in. One that was given over HTTPS says so in its first letters,
/// and is good only over HTTPS: if it comes any other way, someone may have read it.
public enum AccessToken {
    private static let randomLength = 32
    private static let securePrefix = "secure-"

    public static func random(isSecure: Bool) -> String {
        (isSecure ? securePrefix : "") + String.random(length: randomLength)
    }

    public static func isGood(_ token: String, overHTTPS: Bool) -> Bool {
        overHTTPS || !token.hasPrefix(securePrefix)
    }
}
