import HTTPMessages

extension RequestContext {
    var setWords: SetWords { SetWords(units: units) }

    /// A page of the Strength section, with its style sheets.
    func strengthPage(_ title: String, scripts: [String] = [], _ view: some View) -> Response {
        page(title, in: .strength, styles: ["strength", "journal"], scripts: scripts) { view }
    }
}
