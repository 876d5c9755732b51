"""WebKitGTK, the nearest thing on Linux to an iPhone's browser."""

import contextlib
import os
import shutil
import subprocess
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.webkitgtk.service import Service

from .program import wait_for

IS_SUPPORTED = bool(shutil.which("WebKitWebDriver") and shutil.which("Xvfb"))


class WebKit:
    def __init__(self):
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1000x24"]
        self.display = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        environment = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
        environment["DISPLAY"] = ":" + self.display.stdout.readline().strip()
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        # Its driver cannot be given a root to trust.
        options.accept_insecure_certs = True
        self.driver = webdriver.WebKitGTK(
            options=options, service=Service(shutil.which("WebKitWebDriver"), env=environment)
        )
        self.driver.set_window_size(480, 950)

    def when_shown(self, path, act, seconds=30):
        """Tries until an element on that XPath is shown and takes the action."""

        def attempt():
            with contextlib.suppress(WebDriverException):
                for element in self.driver.find_elements(By.XPATH, path):
                    if element.is_displayed():
                        act(element)
                        return True

        try:
            wait_for(attempt, seconds)
        except AssertionError as timeout:
            text = self.driver.find_element(By.TAG_NAME, "body").text
            timeout.add_note(f"{self.driver.current_url} says: {text}")
            raise

    def tap(self, name):
        def click(element):
            # As in unhurried.js.
            self.driver.execute_script("sessionStorage.removeItem('last-tap')")
            element.click()

        self.when_shown(
            f'//*[self::button or self::a or self::label][normalize-space()="{name}" or @aria-label="{name}"]', click
        )

    def type(self, name, text):
        self.when_shown(f"//*[@name='{name}']", lambda element: element.send_keys(text))

    def see(self, text, seconds=30):
        self.when_shown(f"//body//*[contains(text(), '{text}')]", lambda _: None, seconds)

    def close(self):
        self.driver.quit()
        self.display.terminate()
        self.display.wait()
