import { brokerAddress, type BrokerOptions } from './broker-address.ts';
import { demoSimulation } from './demo-plant.ts';
import { runLive } from './live-run.ts';

/** Publishes the demo plant from now on, at the point that its story has reached since `epoch`. */
export async function runDemo(
  options: BrokerOptions & { company: string; epoch: number },
): Promise<{ stop(): Promise<void> }> {
  return runLive(demoSimulation(options.company), brokerAddress(options), { start: options.epoch });
}
