import HTTPMessages

extension RequestContext {
    /// A page of the Strength section, with its style sheet.
    func strengthPage(_ title: String, scripts: [String] = [], _ view: some View) -> Response {
        page(title, in: .strength, styles: ["strength"], scripts: scripts) { view }
    }
}
