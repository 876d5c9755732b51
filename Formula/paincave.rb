# frozen_string_literal: true

# This repository is its own tap, and the formula builds what the tap holds. See docs/install.md.
class Paincave < Formula
  desc "Home training room for a Bluetooth bike and bodyweight exercises"
  license "MIT"
  head "file://#{File.dirname(__dir__)}", using: :git, branch: "main"

  depends_on "pkgconf" => :build
  depends_on xcode: ["16.2", :build]
  depends_on "gnutls"
  depends_on "libarchive"
  depends_on "libmicrohttpd"
  depends_on "libpng"
  depends_on macos: :sequoia
  depends_on "qrencode"

  uses_from_macos "libxml2"
  uses_from_macos "sqlite"
  uses_from_macos "zlib"

  def install
    # SwiftPM's sandbox cannot start inside Homebrew's.
    system "swift", "build", "--disable-sandbox", "--configuration", "release", "--product", "paincave"
    bin.install ".build/release/paincave"
    man1.install "packaging/paincave.1"
    doc.install "README.md", "CHANGELOG.md", "docs"
  end

  service do
    run [opt_bin / "paincave", "serve", "--lan", "--no-open"]
    keep_alive crashed: true
    error_log_path var / "log/paincave.log"
  end

  test do
    ride = shell_output("#{bin}/paincave ride --simulate --speed max --for 60 --port 0 --json --data #{testpath}/data")
    assert_equal 60, JSON.parse(ride)["recorded_s"]
  end
end
