"""Connectors, each of which offers the retail pack's tools for one shop platform.

A platform's module, such as `medusa`, has a class `Shop` that extends `connector.Connector`.
"""
