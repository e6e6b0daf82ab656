import pytest

from gm_desk.ui.window import Window
from tests.ui.driver import Driver


@pytest.fixture
def launch(qtbot):
    """Starts the app on its welcome page."""
    drivers = []

    def start(language="en"):
        window = Window(language)
        window.show_welcome()
        window.show()
        window.activateWindow()
        drivers.append(Driver(window))
        drivers[-1].settle()
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.window.close()
        driver.window.deleteLater()
        driver.settle()


@pytest.fixture
def gm(launch, campaign):
    """The window, in English, on the `campaign` fixture."""
    driver = launch()
    driver.window.show_campaign(campaign)
    driver.settle()
    return driver
