import Seams

extension Secrets {
    /// The hub's own, for one of its names.
    public struct HostCredentials: Sendable {
        public let root: Credential
        public let server: Credential

        public init(root: Credential, server: Credential) {
            self.root = root
            self.server = server
        }
    }

    public func credentials(of hostName: String) throws -> HostCredentials? {
        try database.first("SELECT * FROM certificate WHERE host_name = \(hostName)") { row in
            HostCredentials(
                root: Credential(certificate: row["root_certificate"], key: row["root_key"]),
                server: Credential(certificate: row["server_certificate"], key: row["server_key"])
            )
        }
    }

    public func save(_ credentials: HostCredentials, of hostName: String) throws {
        let columns: Columns = [
            "host_name": hostName,
            "root_certificate": credentials.root.certificate,
            "root_key": credentials.root.key,
            "server_certificate": credentials.server.certificate,
            "server_key": credentials.server.key,
        ]
        try database.run("INSERT OR REPLACE INTO certificate \(columns.forInsert)")
    }
}
