"""Prometheus metrics: counts only. They are read from the database, so they cover every worker."""

from collections.abc import Iterator

from prometheus_client import CollectorRegistry, ProcessCollector
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from workflows.operations import vital_signs
from workflows.services import Services


class VitalSigns(Collector):
    def __init__(self, services: Services) -> None:
        self._services = services

    def collect(self) -> Iterator[GaugeMetricFamily]:
        for (name, meaning), counts in vital_signs(self._services).items():
            family = GaugeMetricFamily(f"countersign_{name}", meaning, labels=["state"])
            for state, count in counts.items():
                family.add_metric([state], count)
            yield family


def registry(services: Services) -> CollectorRegistry:
    collectors = CollectorRegistry()
    collectors.register(VitalSigns(services))
    ProcessCollector(registry=collectors)
    return collectors
